// The files of this folder are joined as site/assets.py says, this one first, and share one scope.

const root = document.documentElement.dataset.root;
const loading = new Map();

// Resolves to what the script at `path` stores on its element (see site/chart_data.py).
function loadData(path) {
  if (!loading.has(path)) {
    const script = element("script", { src: root + path });
    loading.set(path, new Promise((resolve, reject) => {
      script.onload = () => resolve(script.data);
      script.onerror = () => {
        loading.delete(path);
        reject(new Error(`${path} could not be loaded`));
      };
    }));
    document.head.append(script);
  }
  return loading.get(path);
}

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
