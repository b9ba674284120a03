import { isEqual } from 'es-toolkit';
import { until } from '../../../server/test/support/wait';

/** A tab of a browser that Playwright does not drive. It implements the part of `Page` that `locate.ts` needs. */
export class Tab {
  constructor(public browser) {}

  run(script, ...values) {
    return this.browser.run(`(${script})(...${JSON.stringify(values)})`);
  }

  /** The centre of the first enabled element with this text, once it is visible, not moving and not covered. */
  find(selector, text = '') {
    const middleOf = async (selector, text) => {
      // A busy browser can answer twice between two frames, while the page still has changes to make.
      await new Promise(requestAnimationFrame);
      const found = [...document.querySelectorAll(selector)].find(
        (element) => element.textContent.includes(text) && !element.disabled,
      );
      found?.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = found?.getBoundingClientRect() ?? {};
      const middle = { x: x + width / 2, y: y + height / 2 };
      return width > 0 && found.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : null;
    };
    let last = null;
    const atRest = async () => {
      const before = last;
      last = await this.run(middleOf, selector, text);
      return isEqual(before, last) && last;
    };
    return until(atRest, `${selector} “${text}”`).catch(async (error) => {
      const page = await this.run(() => `${location.pathname}\n${document.body.innerText}`);
      throw new Error([error.message, ...this.browser.errors, page].join('\n'));
    });
  }

  async press(text, selector = 'button') {
    await this.drag(await this.find(selector, text));
  }

  /** A drag with a single point is a click. */
  drag(...points) {
    return this.browser.drag(points.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })));
  }

  locator(selector) {
    const evaluate = (read) =>
      this.browser.run(`(${read})(document.querySelector(${JSON.stringify(selector)}))`);
    return { evaluate, boundingBox: () => evaluate((element) => element.getBoundingClientRect().toJSON()) };
  }
}
