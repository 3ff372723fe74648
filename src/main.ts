import { startPage } from './page/page.ts';

startPage(document.querySelector('#picture') as HTMLCanvasElement, document.querySelector('#screens') as HTMLElement);
