/** Runs in the page. Names each piece of text that leaves the screen, or is cut off by the box that holds it. */
export function findClippedText(): string[] {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
  const clipped: string[] = [];
  const texts = document.createTreeWalker(document.querySelector('#screens') as Element, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { textContent, parentElement } = texts.currentNode;
    if (!textContent?.trim()) continue;
    range.selectNode(texts.currentNode);
    const cuts = [...range.getClientRects()].some(({ left, right, top, bottom, height }) => {
      // A line's box is taller than its letters.
      const [above, below] = [top + height / 4, bottom - height / 4];
      for (let holder = parentElement; holder; holder = holder.parentElement) {
        if (getComputedStyle(holder).overflow === 'visible' && !holder.matches('.view, .panel')) continue;
        const box = holder.getBoundingClientRect();
        if (left < box.left - 1 || right > box.right + 1 || above < box.top || below > box.bottom) return true;
      }
      return false;
    });
    if (cuts) clipped.push(textContent.trim());
  }
  return clipped;
}
