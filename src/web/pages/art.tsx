import type { ComponentChildren, VNode } from "preact";

function Art({ ground, children }: { ground: string; children: ComponentChildren }): VNode {
  return (
    <svg class="art" viewBox="0 0 240 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="240" height="180" fill={ground} />
      {children}
    </svg>
  );
}

const GRID =
  "M30 0v180M60 0v180M90 0v180M120 0v180M150 0v180M180 0v180M210 0v180M0 30h240M0 60h240M0 90h240M0 120h240M0 150h240";

export function BattleshipArt(): VNode {
  return (
    <Art ground="#1266c9">
      <path d={GRID} stroke="#fff" opacity=".16" />
      <path
        d="M72 93h84q17 1 25 12-8 11-25 12H72a12 12 0 010-24z"
        fill="#0a3f80"
        transform="translate(2 4)"
      />
      <path d="M72 93h84q17 1 25 12-8 11-25 12H72a12 12 0 010-24z" fill="#e9f1fb" />
      <path d="M75 105h12M105 105h12" stroke="#5f7799" stroke-width="3" stroke-linecap="round" />
      <path d="M75 105h0M105 105h0M163 105h0" stroke="#8fa6c4" stroke-width="13" stroke-linecap="round" />
      <path
        d="M135 83l5 12 12-6-5 12 12 5-13 4 5 13-12-7-5 12-4-13-12 5 6-11-12-5 13-4-5-12 11 6z"
        fill="#ff5a4e"
      />
      <circle cx="135" cy="105" r="7" fill="#ffd34d" />
      <path
        d="M75 45h0M45 135h0M195 135h0M105 165h0"
        stroke="#cfe6ff"
        stroke-width="9"
        stroke-linecap="round"
      />
      <g fill="none" stroke="#ffd34d" stroke-width="3.5" stroke-linecap="round">
        <circle cx="165" cy="45" r="12" />
        <path d="M165 27v10M165 53v10M147 45h10M173 45h10" />
      </g>
    </Art>
  );
}

export function SnakeArt(): VNode {
  const body = "M15 135h60V45h45v90h45V75";
  return (
    <Art ground="#14794a">
      <path d={GRID} stroke="#fff" opacity=".12" />
      <g fill="none" stroke-linecap="round" stroke-linejoin="round">
        <path d={body} stroke="#0b5232" stroke-width="24" transform="translate(2 4)" />
        <path d={body} stroke="#b8f26a" stroke-width="24" />
        <path d={body} stroke="#8fd640" stroke-width="7" stroke-dasharray="0 19" />
        <path d="M159 74h0M171 74h0" stroke="#fff" stroke-width="10" />
        <path d="M159 72h0M171 72h0" stroke="#171528" stroke-width="5" />
        <path d="M166 26q1-7 8-8" stroke="#b8f26a" stroke-width="4" />
      </g>
      <circle cx="165" cy="38" r="12" fill="#ff5a4e" />
    </Art>
  );
}

export function BowlingArt(): VNode {
  const pin = "M0-42c9 0 9 12 6 20s8 20 8 36c0 12-5 22-6 26H-8c-1-4-6-14-6-26 0-16 11-28 8-36s-3-20 6-20z";
  return (
    <Art ground="#ee7433">
      <path d="M0 128h240v52H0z" fill="#f9bd77" />
      <path d="M60 128L20 180M100 128l-15 52M140 128l15 52M180 128l40 52" stroke="#e49a4e" stroke-width="2" />
      {["translate(186 88) rotate(24)", "translate(122 84) rotate(-14)", "translate(152 100) rotate(6)"].map(
        (place) => (
          <g key={place} transform={place}>
            <path d={pin} fill="#fffaf0" stroke="#c9531a" stroke-width="1.5" />
            <path d="M-5-22H5M-6-15H6" stroke="#e5303f" stroke-width="3.5" />
          </g>
        ),
      )}
      <circle cx="86" cy="120" r="33" fill="#171528" />
      <path d="M80 104h0M95 107h0M85 121h0" stroke="#655e91" stroke-width="9" stroke-linecap="round" />
    </Art>
  );
}

export function SolverArt(): VNode {
  return (
    <Art ground="#12294d">
      {Array.from({ length: 48 }, (_, cell) => {
        const [x, y] = [cell % 8, Math.floor(cell / 8)];
        const warmth = Math.max(0.08, 1 - Math.hypot(x - 4, y - 2) / 3.6);
        return (
          <rect
            key={cell}
            x={30 * x + 2}
            y={30 * y + 2}
            width="26"
            height="26"
            rx="6"
            fill={warmth > 0.7 ? "#ffc53d" : "#4db5ff"}
            opacity={warmth}
          />
        );
      })}
      <circle cx="135" cy="75" r="6" fill="none" stroke="#171528" stroke-width="3.5" />
    </Art>
  );
}
