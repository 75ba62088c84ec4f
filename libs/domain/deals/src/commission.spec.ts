import fc from 'fast-check';
import {
  apportion,
  commissionOf as sharedCommission,
  inDirhams,
  toFils,
  total,
} from './commission';

const commissionOf = (terms) =>
  sharedCommission({ ownerFeePercent: 0, ...terms }, [{ part: 100, percent: terms.agentPercent }]);

const TERMS = { minimumFee: null, vatPercent: 5, coBrokerPercent: 0, agentPercent: 50 };

// prettier-ignore
it.each([
  [{ price: 2_000_000, feePercent: 2, coBrokerPercent: 50 }, [40_000, 2000, 20_000, 10_000, 10_000]],
  [{ price: 1_000_000, feePercent: 2, ownerFeePercent: 1 }, [30_000, 1500, 0, 15_000, 15_000]],
  [{ price: 52_000, feePercent: 5 }, [2600, 130, 0, 1300, 1300]],
  [{ price: 52_000, feePercent: 5, minimumFee: 5000 }, [5000, 250, 0, 2500, 2500]],
  [{ price: 120_000, feePercent: 5, minimumFee: 5000 }, [6000, 300, 0, 3000, 3000]],
  [{ price: 100.5, feePercent: 1, coBrokerPercent: 50 }, [1.01, 0.05, 0.51, 0.25, 0.25]],
  [{ price: 1_000_001, feePercent: 2, agentPercent: 33.33 }, [20_000.02, 1000, 0, 6666.01, 13_334.01]],
])('works out %j', (terms, [fee, vat, coBroker, agent, firm]) => {
  expect(inDirhams(commissionOf({ ...TERMS, ...terms }))).toEqual({ fee, vat, coBroker, agent, firm });
});

it('splits every fee into whole fils that add up, each within half a fils of its share', () => {
  const percent = fc.integer({ min: 0, max: 1_000_000 }).map((millionths) => millionths / 10_000);
  const dirhams = (max) => fc.integer({ min: 1, max: max * 100 }).map((fils) => fils / 100);
  const anyTerms = fc.record({
    price: dirhams(1e10),
    minimumFee: fc.option(dirhams(1e5)),
    feePercent: percent,
    vatPercent: percent,
    coBrokerPercent: percent,
    agentPercent: percent,
  });
  const isNear = (fils, exact) => expect(Math.abs(fils - exact)).toBeLessThan(0.501);

  fc.assert(
    fc.property(anyTerms, (terms) => {
      const parts = commissionOf(terms);
      const { fee, vat, coBroker, agent, firm } = parts;
      expect(coBroker + agent + firm).toBe(fee);
      expect(Object.values(parts).every((fils) => Number.isInteger(fils) && fils >= 0)).toBe(true);
      isNear(fee, Math.max(terms.price * terms.feePercent, (terms.minimumFee ?? 0) * 100));
      isNear(vat, (fee * terms.vatPercent) / 100);
      isNear(coBroker, (fee * terms.coBrokerPercent) / 100);
      isNear(agent, ((fee - coBroker) * terms.agentPercent) / 100);
      expect(Object.values(inDirhams(parts)).map(toFils)).toEqual(Object.values(parts));
    }),
    { seed: 43, numRuns: 3000 },
  );
});

it('apportions any amount into whole fils that add up, each within a fils of its weight', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 1e9 }), { minLength: 1, maxLength: 24 });
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e12 }), weights, (fils, given) => {
      const parts = apportion(fils, given);
      expect(total(parts)).toBe(fils);
      for (const [index, part] of parts.entries())
        expect(Math.abs(part - (fils * given[index]) / total(given))).toBeLessThan(1.001);
    }),
    { seed: 44, numRuns: 500 },
  );
});
