// Saving files, and drawing the result as a picture.

const WIDTH = 1080;
const LINE = 130;
const TOP = 250;

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * @param {Overview} overview
 * @param {string} name
 */
export function savePicture({ title, hint = "", players = [] }, name) {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: WIDTH, height: TOP + players.length * LINE + 50 });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const page = getComputedStyle(document.body);
  /** @param {string} colour */
  const use = (colour) => {
    pen.fillStyle = page.getPropertyValue(`--${colour}`);
  };
  /** @type {(text: string, size: number, align: CanvasTextAlign, x: number, y: number, room: number) => void} */
  const write = (text, size, textAlign, x, y, room) => {
    Object.assign(pen, { font: `bold ${size}px ${page.fontFamily}`, textAlign, textBaseline: "middle" });
    pen.fillText(text, x, y, room);
  };
  use("cream");
  pen.fillRect(0, 0, WIDTH, canvas.height);
  use("ink");
  write(title, 76, "center", WIDTH / 2, 100, WIDTH - 100);
  use("muted");
  write(hint, 34, "center", WIDTH / 2, 185, WIDTH - 100);
  players.forEach(({ name, total, rank }, index) => {
    const y = TOP + index * LINE;
    use(rank === 1 ? "gold" : "white");
    pen.fillRect(50, y, WIDTH - 100, LINE - 16);
    use("ink");
    write(`${rank || ""}`, 48, "center", 115, y + 58, 80);
    write(name, 60, "left", 190, y + 58, 560);
    write(total === null ? "" : `${total}`, 72, "right", WIDTH - 90, y + 58, 220);
  });
  canvas.toBlob((blob) => blob && save(blob, name));
}
