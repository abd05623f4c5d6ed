/** The processor time of all this process's threads so far, which leaves out other programs. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
