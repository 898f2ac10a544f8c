import { Allowance, type Rate } from '../base/allowance';

const MOST_ADDRESSES = 1000;

/** Gives each address an allowance of its own. Of too many addresses, the first to come is forgotten. */
export function allowances(rate: Rate): (address: string) => Allowance {
  const known = new Map<string, Allowance>();
  return (address) => {
    const allowance = known.get(address) ?? new Allowance(rate);
    known.set(address, allowance);
    if (known.size > MOST_ADDRESSES) known.delete([...known.keys()][0]);
    return allowance;
  };
}
