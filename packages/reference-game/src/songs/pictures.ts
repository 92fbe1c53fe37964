export function paint(
  width: number,
  height: number,
  draw: (pen: OffscreenCanvasRenderingContext2D) => void,
): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, height);
  draw(canvas.getContext("2d") as OffscreenCanvasRenderingContext2D);
  return canvas;
}

/** Looks random from one whole number to the next, from 0 up to 1. */
export const scatter = (n: number) => Math.abs(Math.sin(n * 12.9898) * 43_758.5453) % 1;

/** Stars over a city. The sky is clear, so that the song's colour shows through. */
export const paintSkyline = () =>
  paint(1920, 1080, (pen) => {
    for (let star = 1; star < 160; star++) {
      pen.fillStyle = `rgb(255 255 255 / ${0.2 + 0.6 * scatter(star + 900)})`;
      pen.fillRect(1920 * scatter(star), 700 * scatter(star + 300), 2.5, 2.5);
    }
    for (const [layer, shade] of ["rgb(255 220 240 / 0.1)", "#07060f"].entries()) {
      for (let x = -30 * layer, width = 0; x < 1920; x += width + 6) {
        width = 60 + 13 * Math.floor(5 * scatter(x + 1));
        // The city dips in the middle, where the field is.
        const rise = 0.3 + (Math.abs(x - 930) / 960) ** 1.5;
        const top = 1080 - rise * (260 - 110 * layer + 190 * scatter(x + 2));
        pen.fillStyle = shade;
        pen.fillRect(x, top, width, 1080);
        if (layer === 0) continue;
        pen.fillStyle = "#ffd9a0";
        for (let y = top + 14; y < 1080; y += 20) {
          for (let pane = x + 9; pane < x + width - 10; pane += 13) {
            if (scatter(pane * 7 + y) > 0.78) pen.fillRect(pane, y, 5, 8);
          }
        }
      }
    }
  });

/** A lit window with four panes, used as a note skin. */
export const paintLitWindow = () =>
  paint(256, 256, (pen) => {
    pen.fillStyle = "#16233f";
    pen.fillRect(0, 0, 256, 256);
    pen.fillStyle = "#d8f1ff";
    for (const x of [20, 136]) for (const y of [20, 136]) pen.fillRect(x, y, 100, 100);
  });
