// Writes docs/arsenal.md from the game's data.
import { writeFileSync } from 'node:fs';
import { arsenalPage, PAGE_URL } from './page.ts';

writeFileSync(PAGE_URL, arsenalPage());
