// The landscape along the top of the home page: by day, or in a dark theme by night.
import { h } from "../../ui/web/dom.js";

const LAND = [
  ["far", "M0 190l90-50 60 26 110-70 90 64 70-24 120 60 150-34 110 22 110-84 60 36 90-76 80 70 50-22 90 58 100-50 80 40 140-52v196H0z"],
  ["snow", "M1060 60l30 26-18-4-12 14-14-12-20 5zM910 100l24 14-14 2-12 8-6-9-16 3z"],
  ["middle", "M0 214q200-44 420-10t440-6 400 4 340-14v112H0z"],
  ["near", "M0 258q260-26 560-6t560-8 480 6v50H0z"],
];
const FIGURES = [
  ["trees", 6, 150, 92], ["pine", 70, 196, 64], ["pine", 630, 150, 66], ["pine", 1470, 150, 84], ["trees", 1512, 160, 96],
  ["deer", 1372, 160, 62], ["tent", 700, 166, 98], ["dancer", 836, 206, 60], ["campfire", 790, 222, 52],
  ["runner", 930, 196, 74], ["hunter", 1004, 178, 92], ["mammoth", 1120, 112, 168], ["bison", 1290, 196, 84],
];
const STARS = [[120, 40], [420, 24], [690, 60], [770, 22], [850, 70], [960, 30], [1150, 44], [1240, 18], [1400, 70], [1480, 30]];

const use = (name, x, y, size, more) => h("use", { href: `#sa-${name}`, x, y, width: size, height: size, ...more });

export function panorama() {
  return h(
    "svg.panorama",
    { viewBox: "0 0 1600 300", preserveAspectRatio: "xMidYMax slice", "aria-hidden": true },
    use("sun", 1280, 20, 92, { class: "by-day" }),
    h("g.by-night", use("moon", 1296, 24, 70), STARS.map(([cx, cy], n) => h("circle", { cx, cy, r: 1.4 + (n % 3) * 0.5 }))),
    LAND.map(([name, d]) => h("path", { class: name, d })),
    h("ellipse.by-night.firelight", { cx: 816, cy: 262, rx: 84, ry: 16 }),
    FIGURES.map((figure) => use(...figure)),
    h("path.ground", { d: "M0 288q300-14 700-4t900-4v22H0z" }),
  );
}
