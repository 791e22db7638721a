// Gives a page's widgets the options in its address, such as ?club=ID&show=players.

const query = new URLSearchParams(location.search);

for (const widget of document.querySelectorAll("club-iq")) {
  for (const name of ["club", "show", "season", "panel", "theme"]) {
    const value = query.get(name);
    if (value !== null) widget.setAttribute(name, value);
  }
}
