// Text only ever becomes a text node, so a name is never read as markup.

/**
 * @param {string} tag With its classes: "p.hint".
 * @param {Record<string, unknown>} attributes
 * @param {(Child | Child[])[]} children
 */
export function element(tag, attributes, ...children) {
  const [name, ...classes] = tag.split(".");
  const space = /^(svg|path)$/.test(name) ? "2000/svg" : "1999/xhtml";
  const made = /** @type {HTMLElement} */ (document.createElementNS(`http://www.w3.org/${space}`, name));
  made.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) Object.assign(made, { [key]: value });
    else if (key === "style") made.style.cssText = String(value);
    else if (value !== false && value !== undefined) made.setAttribute(key, String(value));
  }
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}

/**
 * Makes `old` like `wanted`. Unchanged elements stay, and with them the focus and a finger that is down.
 * @param {HTMLElement} old
 * @param {HTMLElement} wanted
 */
export function update(old, wanted) {
  for (const name of new Set([...old.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (name === "style") old.style.cssText = value || "";
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  old.onclick = wanted.onclick;
  const spare = [...old.childNodes];
  const children = [...wanted.childNodes].map((child) => {
    const index = spare.findIndex((one) => identity(one) === identity(child));
    if (index < 0) return child;
    const [kept] = spare.splice(index, 1);
    if (kept instanceof Element)
      update(/** @type {HTMLElement} */ (kept), /** @type {HTMLElement} */ (child));
    else if (kept.nodeValue !== child.nodeValue) kept.nodeValue = child.nodeValue;
    return kept;
  });
  for (const one of spare) one.remove();
  children.forEach((child, index) => {
    if (old.childNodes[index] !== child) old.insertBefore(child, old.childNodes[index] || null);
  });
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element
    ? [node.nodeName, node.classList[0], node.getAttribute("data-key"), node.getAttribute("data-tap")].join()
    : "text";
}
