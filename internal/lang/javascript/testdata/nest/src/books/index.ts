export * from './books.service.js';
export { default as Shell } from './shell';
