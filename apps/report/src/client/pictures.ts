/** Paints the bytes [height, width, channels] that `canvas` holds in base 64. Other than three channels show the first, in grey. */
export function paint(canvas: HTMLCanvasElement): void {
  const bytes = atob(canvas.dataset.pixels ?? '');
  const image = new ImageData(canvas.width, canvas.height);
  const channels = (4 * bytes.length) / image.data.length;
  for (let i = 0; i < image.data.length; i++) {
    const colour = i % 4;
    image.data[i] =
      colour === 3 ? 255 : bytes.charCodeAt(Math.floor(i / 4) * channels + (channels === 3 ? colour : 0));
  }
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}
