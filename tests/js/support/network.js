// Stands in for a page's WebSocket and fetch. Nothing is answered until a test answers it.
export class Network {
  sockets = [];
  requests = [];

  constructor(window) {
    const { sockets, requests } = this;
    window.WebSocket = class extends Socket {
      constructor(url) {
        super(url);
        sockets.push(this);
      }
    };
    window.fetch = (url, { body, signal } = {}) =>
      new Promise((resolve, reject) => {
        const fail = () => reject(new Error("No answer"));
        const answer = (text, status = 200) =>
          resolve({
            status,
            ok: status < 400,
            json: async () => (typeof text === "string" ? JSON.parse(text) : text),
          });
        signal?.addEventListener("abort", fail);
        requests.push({
          url: new URL(url, window.location.href),
          body: body && JSON.parse(body),
          signal,
          answer,
          fail,
        });
      });
  }

  get socket() {
    return this.sockets.at(-1);
  }

  to(path) {
    return this.requests.filter(({ url }) => url.pathname.endsWith(`/${path}`));
  }
}

class Socket {
  sent = [];
  isClosed = false;

  constructor(url) {
    this.url = new URL(url);
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.isClosed = true;
  }

  get moves() {
    return this.sent.filter((message) => message.move_id);
  }

  say(frame) {
    this.onmessage?.({ data: JSON.stringify(frame) });
  }

  hangUp() {
    this.onclose?.();
  }
}
