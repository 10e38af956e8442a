// Makes the widget as wide as it can be without outgrowing the frame's height.
{
  const NARROWEST = 240;
  const widget = /** @type {HTMLElement} */ (document.querySelector("n-queens"));

  /** @type {(width: number) => boolean} */
  const fitsAt = (width) => {
    widget.style.width = `${width}px`;
    return widget.offsetHeight <= innerHeight - 8;
  };

  // Height does not fall steadily with width, because controls wrap and panels stack, so try each.
  const fit = () => {
    const widest = document.documentElement.clientWidth - 8;
    for (let width = widest; width >= NARROWEST; width -= Math.ceil(width / 60)) {
      if (fitsAt(width)) return;
    }
    if (!widget.hasAttribute("panels")) {
      // A frame too small for the smallest widget shows a picture of it at a smaller scale.
      fitsAt(NARROWEST);
      widget.style.setProperty("zoom", String(Math.min(widest / NARROWEST, (innerHeight - 8) / widget.offsetHeight)));
      return;
    }
    // Stacked panels cannot fit a small frame, so the board does, and the rest scrolls.
    fitsAt(Math.min(widest, Math.max(NARROWEST, innerHeight - 130)));
  };

  const refit = () => {
    widget.style.removeProperty("zoom");
    fit();
  };
  addEventListener("resize", refit);
  // A change made inside the observer's callback would be reported as a loop.
  new ResizeObserver(() => requestAnimationFrame(refit)).observe(widget);
}
