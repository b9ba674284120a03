export const TELEVISION = { viewport: { width: 1920, height: 1080 } };

/** The page's text that is under 28 px, or off the screen. */
export const unreadableOn = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector('.screen > main'), NodeFilter.SHOW_TEXT);
    const faults = [];
    while (walker.nextNode()) {
      const { data, parentElement: element } = walker.currentNode;
      if (!data.trim() || !element.checkVisibility() || element.closest('svg')) continue;
      const { right, bottom } = element.getBoundingClientRect();
      if (parseFloat(getComputedStyle(element).fontSize) < 28 || right > innerWidth || bottom > innerHeight)
        faults.push(data);
    }
    return faults;
  });
