import type { TeamView } from '../../protocol/view.ts';

function union<Thing extends { readonly id: number }>(things: readonly Thing[]): Thing[] {
  return [...new Map(things.map((thing) => [thing.id, thing])).values()];
}

/** What is on one screen is seen by all who sit before it: every tank and device that any of them knows of. */
export function sharedView(views: readonly TeamView[]): TeamView {
  if (views.every(({ team }) => team === views[0].team)) return views[0];
  const tanks = views.flatMap((view) => view.tanks).sort((a, b) => Number(a.seen) - Number(b.seen));
  return {
    ...views[0],
    tanks: union(tanks),
    crews: union(views.flatMap((view) => view.crews)),
    devices: union(views.flatMap((view) => view.devices)),
  };
}
