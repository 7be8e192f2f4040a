// The entry of the single-file executable, which is also its own helper processes.
import type { HelperName } from '../host/runtime';
import { HELPER_VARIABLE } from './helper-variable';

const HELPERS: Readonly<Record<HelperName, () => Promise<unknown>>> = {
  'fact-process': () => import('../custom/javascript/fact-process'),
  'usage-helper': () => import('../host/usage-helper'),
  'inventory-helper': () => import('../host/inventory-helper'),
};

const helper = process.env[HELPER_VARIABLE] as HelperName | undefined;
// A command that a fact runs may be tsfacter itself.
delete process.env[HELPER_VARIABLE];
void (helper === undefined ? import('../cli/main').then(({ main }) => main()) : HELPERS[helper]());
