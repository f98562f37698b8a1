// Stands in for a page's WebSocket, fetch and XMLHttpRequest. Nothing is answered until a test answers it.
export class Network {
  sockets = [];
  requests = [];
  uploads = [];

  constructor(window) {
    const { sockets, requests, uploads } = this;
    window.WebSocket = class extends Socket {
      constructor(url) {
        super(url);
        sockets.push(this);
      }
    };
    window.XMLHttpRequest = class extends Upload {
      send() {
        uploads.push(this);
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

class Upload {
  upload = {};
  status = 0;
  response = null;
  isAborted = false;

  open(_method, url) {
    this.url = url;
  }

  answer(response, status = 200) {
    Object.assign(this, { response, status }).onloadend();
  }

  abort() {
    this.isAborted = true;
    this.onloadend();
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
