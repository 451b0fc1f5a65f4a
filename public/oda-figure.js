// <oda-figure figure="inspector" case="2"></oda-figure>: a figure that sizes itself.
(() => {
  const site = document.currentScript.src;
  const notASetting = /^(id|class|style|title|width|height|slot|hidden|lang|dir|role|(data|aria)-.*)$/;
  if (customElements.get('oda-figure')) return;
  customElements.define(
    'oda-figure',
    class extends HTMLElement {
      #frame;
      #query;
      #watcher = new MutationObserver(() => this.#load());
      #resize = ({ source, data }) => {
        const own = source && source === this.#frame.contentWindow;
        if (own && data?.subject === 'lti.frameResize' && data.height > 0) this.#frame.height = data.height;
      };
      #load() {
        const settings = [...this.attributes].filter(({ name }) => !notASetting.test(name));
        const query = `${new URLSearchParams(settings.map(({ name, value }) => [name, value]))}`;
        if (query === this.#query) return;
        this.#query = query;
        // A new frame, since a new src would add to the host's history.
        const frame = document.createElement('iframe');
        frame.src = new URL(`embed.html${query.length > 6000 ? '#' : ''}?${query}`, site);
        frame.title = this.title || `Figure: ${this.getAttribute('figure') ?? this.getAttribute('quiz')}`;
        frame.height = this.#frame?.height || this.getAttribute('height') || 600;
        frame.allow = 'clipboard-write';
        frame.name = 'oda-fitted';
        frame.style.cssText = 'display:block;width:100%;border:0;border-radius:12px';
        this.#frame?.remove();
        this.querySelector('[data-fallback]')?.remove();
        this.append((this.#frame = frame));
      }
      connectedCallback() {
        addEventListener('message', this.#resize);
        this.#watcher.observe(this, { attributes: true });
        this.#load();
      }
      disconnectedCallback() {
        removeEventListener('message', this.#resize);
      }
    },
  );
})();
