// Gives the page's widget the address's query as attributes, before it first draws.
// Parameters that the element does not know are ignored.
{
  const widget = document.querySelector("n-queens");
  /** @type {string[]} */
  const known = Reflect.get(customElements.get("n-queens") ?? {}, "observedAttributes") ?? [];
  for (const [parameter, value] of new URLSearchParams(location.search)) {
    // Some hosts escape a link's ampersands twice.
    const name = parameter.toLowerCase().replace(/^(amp;)+/, "");
    if (known.includes(name)) widget?.setAttribute(name, value);
  }
}
