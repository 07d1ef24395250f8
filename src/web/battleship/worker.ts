import { expose } from "comlink";
import perform from "../../battleship/tasks.js";

expose(perform);
