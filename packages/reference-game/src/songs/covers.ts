import { paint, scatter } from "./pictures.ts";

const SIZE = 360;

const cover = (sky: string[], draw: (pen: OffscreenCanvasRenderingContext2D) => void) => () =>
  paint(SIZE, SIZE, (pen) => {
    const gradient = pen.createLinearGradient(0, 0, 0, SIZE);
    for (const [index, colour] of sky.entries()) {
      gradient.addColorStop(index / (sky.length - 1), colour);
    }
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, SIZE, SIZE);
    draw(pen);
  });

function fill(pen: OffscreenCanvasRenderingContext2D, colour: string, outline: () => void): void {
  pen.fillStyle = colour;
  pen.beginPath();
  outline();
  pen.fill();
}

export const paintSunrise = cover(["#0d4f63", "#4fc3b4", "#ffe3a8", "#ffb27a"], (pen) => {
  for (const radius of [150, 110]) fill(pen, "#fff7dc2b", () => pen.arc(180, 225, radius, 0, 7));
  fill(pen, "#fff7dc", () => pen.arc(180, 225, 70, 0, 7));
  for (const [layer, colour] of ["#2b9a94", "#16707a", "#0a3f52"].entries()) {
    fill(pen, colour, () => {
      pen.moveTo(0, SIZE);
      for (let x = 0; x <= SIZE; x += 6) {
        pen.lineTo(x, 245 + 36 * layer + 16 * Math.sin(x / 62 + 2.2 * layer - 1.2));
      }
      pen.lineTo(SIZE, SIZE);
    });
  }
});

export const paintTrain = cover(["#120c3a", "#4a2391", "#e9569f", "#ffb27a"], (pen) => {
  fill(pen, "#fdeeff", () => pen.arc(262, 86, 38, 0, 7));
  for (let x = 0; x < SIZE; x += 30) {
    fill(pen, "#2c165c", () => pen.rect(x, 135 + 75 * scatter(x + 5), 27, SIZE));
  }
  fill(pen, "#0b0722", () => {
    pen.rect(0, 282, SIZE, 14);
    for (let x = 30; x < SIZE; x += 92) pen.rect(x, 282, 20, SIZE);
    pen.roundRect(-10, 232, 310, 46, [0, 46, 8, 0]);
  });
  for (let x = 8; x < 250; x += 36) fill(pen, "#7deeff", () => pen.roundRect(x, 244, 26, 15, 3));
});

export const paintLanterns = cover(["#1d0b2b", "#6b1a3a", "#d2493a"], (pen) => {
  pen.shadowColor = "#ff9142";
  for (let index = 0; index < 17; index++) {
    const size = 12 + index ** 3 / 58;
    const [x, y] = [20 + ((index * 124 + 295) % 320) * 0.9, 20 + ((index * 197) % 270)];
    pen.globalAlpha = 0.35 + index / 24;
    pen.shadowBlur = size * 0.7;
    fill(pen, "#ffb45e", () => pen.roundRect(x - size * 0.4, y, size * 0.8, size, size * 0.28));
    fill(pen, "#fff3cf", () => pen.ellipse(x, y + size * 0.72, size * 0.17, size * 0.2, 0, 0, 7));
  }
});
