// Node cannot load the package's main entry, whose imports lack extensions. Its bundle is the same code, without types.
declare module 'quickhull3d/dist/quickhull3d.js' {
  export { default } from 'quickhull3d';
}
