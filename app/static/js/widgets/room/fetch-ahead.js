// Far from the server, a phase would begin with seconds of waiting for its scripts and pictures. So they go into the
// browser's cache beforehand, a few at a time. One that does not arrive is fetched when it is needed, as ever.
const AT_ONCE = 3;

export default function fetchAhead({ dataset }) {
  const files = dataset.files.split(" ");

  async function work() {
    while (files.length) {
      await fetch(`${dataset.static}/${files.pop()}`).then((reply) => reply.blob()).catch(() => {});
    }
  }
  for (let count = 0; count < AT_ONCE; count++) work();
}
