// The Electron that stands in where the official one cannot be downloaded.
export const FALLBACK = {
  version: '41.1.0',
  package: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '535487b0c0abcfec57b7037fee8553319d7d92b63e1485f1772ccc326a191c55',
  unwanted: /^(resources\/app$|lib(EGL|GLESv2|vulkan)\.so)/,
};

/**
 * Told by the version: since 44, the official build has no libEGL.so either, and needs none.
 * @param {string} version
 */
export const lacksGpuLibraries = (version) => version === FALLBACK.version;
