/** Bots are named for animals that dig. */
export const CALL_SIGNS = [
  'Badger',
  'Mole',
  'Wombat',
  'Gopher',
  'Marmot',
  'Aardvark',
  'Meerkat',
  'Pangolin',
  'Armadillo',
  'Vole',
  'Ferret',
  'Bilby',
  'Jerboa',
  'Fennec',
  'Shrew',
  'Echidna',
] as const;
