// Links in the text drive a board: <a href="#its-id" data-step="30">.
for (const link of document.querySelectorAll("a[data-step]")) {
  link.addEventListener("click", (event) => {
    const board = document.querySelector(link.getAttribute("href") ?? "");
    event.preventDefault();
    board?.setAttribute("at", link.getAttribute("data-step") ?? "0");
    board?.scrollIntoView({ block: "nearest" });
  });
}
