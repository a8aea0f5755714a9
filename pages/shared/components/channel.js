// Sends messages to Python one at a time, and resends each until it is acknowledged.
class Channel {
  #prefix = Math.random().toString(36).slice(2);
  #count = 0;
  #queue = [];
  #timer;
  #trigger;

  get idle() {
    return this.#queue.length === 0;
  }

  // A message may set its own `patience`, in milliseconds between resends.
  send(message) {
    this.#queue.push({ ...message, id: `${this.#prefix}-${++this.#count}` });
    if (this.#queue.length === 1) this.#transmit(700);
  }

  // Call with each render. Returns the message that this render acknowledges, if any.
  update({ data, setTriggerValue }) {
    this.#trigger = setTriggerValue;
    if (this.idle || this.#queue[0].id !== data.ack) return null;
    const acknowledged = this.#queue.shift();
    this.#transmit(700);
    return acknowledged;
  }

  clear() {
    this.#queue = [];
    clearTimeout(this.#timer);
  }

  #transmit(patience) {
    clearTimeout(this.#timer);
    if (this.idle) return;
    this.#trigger("message", this.#queue[0]);
    const sending = JSON.stringify(this.#queue[0]).length / 100; // a slow uplink, in milliseconds
    const again = () => this.#transmit(Math.min(patience * 1.5, 4000));
    this.#timer = setTimeout(again, (this.#queue[0].patience ?? patience) + sending);
  }
}

// Streamlit calls a component again whenever its data changes: build it only the first time.
function mount(component, Kind) {
  const parent = component.parentElement;
  const instance = (parent.wordleInstance ??= new Kind(parent));
  instance.update({ ...component, data: JSON.parse(component.data.json) });
  return () => {
    instance.handOver?.(); // at once, since its successor may be built before the timer fires
    // Cleanup can fire while the component is still on the page.
    setTimeout(() => {
      if (!parent.isConnected) instance.destroy();
    });
  };
}

function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const TILE_STATES = { G: "correct", Y: "present", "-": "absent" };
