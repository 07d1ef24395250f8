import type { VNode } from "preact";
import type { BotDetails, Grade, Measure, Tally } from "../../arena/results/results.js";

export function Points({ grade }: { grade: Grade }): VNode {
  const rows = grade.items.map(({ title, points, outOf, bonus, why }) => [
    bonus ? `Bonus: ${title.toLowerCase()}` : title,
    `${points} of ${outOf}`,
    why,
  ]);
  return <Facts title="Points" titles={["For", "Points", "Why"]} rows={rows} />;
}

/** The levels that were entered, and in a graded tournament all of them. */
export function AgainstLevels({ against, grade, measure }: BotDetails & { measure: Measure }): VNode {
  const counts = ({ wins, losses, draws }: Tally): string[] => [wins, losses, draws].map(String);
  const alone = grade?.alone;
  const isMatch = measure === "Rating";
  return (
    <>
      {alone && (
        <Facts
          title={`Alone, beside the built-in levels: mean ${alone.measure.toLowerCase()} ${alone.mean.toFixed(1)}`}
          titles={["Level", "Level's mean", "Did better", "Worse", "Same"]}
          rows={alone.levels.map((level) => [level.level, level.mean.toFixed(1), ...counts(level)])}
        />
      )}
      {against.length > 0 && (isMatch || !alone) && (
        <Facts
          title="Against the built-in levels"
          titles={isMatch ? ["Level", "Won", "Lost", "Drawn"] : ["Level", "Did better", "Worse", "Same"]}
          rows={against.map((level) => [level.level, ...counts(level)])}
        />
      )}
    </>
  );
}

function Facts({
  title,
  titles,
  rows,
}: {
  title: string;
  titles: readonly string[];
  rows: readonly string[][];
}): VNode {
  return (
    <>
      <h3>{title}</h3>
      <table class="facts">
        <thead>
          <tr>
            {titles.map((text) => (
              <th key={text} scope="col">
                {text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells]) => (
            <tr key={heading}>
              <th scope="row">{heading}</th>
              {cells.map((cell, column) => (
                <td key={titles[column + 1]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
