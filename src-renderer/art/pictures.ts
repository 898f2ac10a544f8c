/** Gives the address of a picture that is drawn once. The kept image holds it in the browser's cache. */
export function pictureCache<Key>(draw: (key: Key) => string): (key: Key) => string {
  const images = new Map<Key, HTMLImageElement>();
  return (key) => {
    let image = images.get(key);
    if (!image) {
      images.set(key, (image = new Image()));
      image.src = URL.createObjectURL(new Blob([draw(key)], { type: 'image/svg+xml' }));
    }
    return image.src;
  };
}
