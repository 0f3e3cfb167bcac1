// Lists what overflows or covers its neighbours, on any screen and with no knowledge of its looks.
// Whatever is positioned, transformed or stacked on purpose is a layer, which may lie over others.

() => {
  // In pixels. Borders and the lines of large type reach a little over their boxes.
  const SLACK = 5;
  const root =
    [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.getElementById("screen");

  const style = (element) => getComputedStyle(element);
  const box = (element) => element.getBoundingClientRect();

  function ancestors(element) {
    return element === root ? [] : [element.parentElement, ...ancestors(element.parentElement)];
  }

  function name(element) {
    const named = element.closest("[data-key], [class]") ?? element;
    const label = named.dataset.key ?? named.getAttribute("class");
    return `<${element.localName}> of "${label}"`;
  }

  function isShown(element) {
    const { width, height } = box(element);
    const isHidden = element.closest(".visually-hidden, details:not([open]) > :not(summary)");
    return width > 1 && height > 1 && style(element).visibility === "visible" && !isHidden;
  }

  function isLayer(element) {
    const { position, zIndex, transform, translate, rotate, scale, margin } = style(element);
    const isMoved = [transform, translate, rotate, scale].some((value) => value !== "none");
    const isPlaced = ["absolute", "fixed", "sticky"].includes(position);
    return isPlaced || isMoved || zIndex !== "auto" || margin.includes("-");
  }

  function sticksOut(inner, outer, axis) {
    const [start, end] = axis === "X" ? ["left", "right"] : ["top", "bottom"];
    return inner[start] < outer[start] - SLACK || inner[end] > outer[end] + SLACK;
  }

  function scrolls(element, axis) {
    return ["auto", "scroll"].includes(style(element)[`overflow${axis}`]);
  }

  function overflowsItsParent(element) {
    if (isLayer(element) || style(element).display === "inline") return false;
    const parent = ancestors(element).find(
      (one) => !/^(contents|inline)$/.test(style(one).display),
    );
    return ["X", "Y"].some(
      (axis) => !scrolls(parent, axis) && sticksOut(box(element), box(parent), axis),
    );
  }

  function isOutOfReach(control) {
    const { scrollHeight } = document.documentElement;
    const page = { left: 0, right: innerWidth, top: -scrollY, bottom: scrollHeight - scrollY };
    const stage = control.closest(".stage");
    return ["X", "Y"].some(
      (axis) =>
        !ancestors(control).some((one) => scrolls(one, axis)) &&
        sticksOut(box(control), stage ? box(stage) : page, axis),
    );
  }

  function common(one, other) {
    return {
      left: Math.max(one.left, other.left),
      right: Math.min(one.right, other.right),
      top: Math.max(one.top, other.top),
      bottom: Math.min(one.bottom, other.bottom),
    };
  }

  function asPart(element) {
    const clips = ancestors(element).filter((one) => style(one).overflow !== "visible");
    const layer = [element, ...ancestors(element)].find(isLayer);
    return { element, layer, area: clips.map(box).reduce(common, box(element)) };
  }

  function covers(one, other) {
    if (one.layer !== other.layer || one.element.contains(other.element)) return false;
    const { left, right, top, bottom } = common(one.area, other.area);
    return right - left > SLACK && bottom - top > SLACK;
  }

  function isPart(element) {
    const hasWords = [...element.childNodes].some((node) => node.nodeValue?.trim());
    const isBlockOfWords = hasWords && style(element).display !== "inline";
    return isBlockOfWords || element.matches("[data-key], svg, img");
  }

  const shown = [...root.querySelectorAll(":not(svg *)")].filter(isShown);
  const controls = shown.filter((one) => one.matches("[data-key]"));
  const parts = shown.filter(isPart).map(asPart);
  const misfits = [
    ...shown.filter(overflowsItsParent).map((one) => `${name(one)} overflows`),
    ...controls.filter(isOutOfReach).map((one) => `${name(one)} is out of reach`),
    ...parts.flatMap((one, index) =>
      parts
        .slice(index + 1)
        .filter((other) => covers(one, other))
        .map((other) => `${name(other.element)} covers ${name(one.element)}`),
    ),
  ];
  if (document.documentElement.scrollWidth > innerWidth) misfits.push("the page scrolls sideways");
  return [...new Set(misfits)];
};
