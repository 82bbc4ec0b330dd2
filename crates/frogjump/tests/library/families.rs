use frogjump::jump::{Family, River};

fn river(name: &str, stones: usize, seed: u64) -> River {
    Family::named(name).unwrap().river(stones, seed).unwrap()
}

#[test]
fn sizes_are_exact_and_others_are_refused() {
    for family in Family::ALL {
        let (least, most) = family.sizes().into_inner();
        for stones in least..=most.min(least + 60) {
            let river = family.river(stones, stones as u64).unwrap();
            assert_eq!((river.first(), river.stones().len()), (0, stones));
        }
        let refusal = family.river(least - 1, 0).unwrap_err().to_string();
        assert!(refusal.contains(&least.to_string()), "{refusal}");
        assert!(family.river(most + 1, 0).is_err());
    }
}

#[test]
fn shapes_have_the_verdicts_they_are_built_for() {
    let left_to_chance = ["scatter", "fast_entry"];
    for family in Family::ALL.iter().filter(|family| !left_to_chance.contains(&family.name())) {
        for seed in 0..10 {
            let river = family.river(*family.sizes().start(), seed).unwrap();
            assert_eq!(river.can_cross(), family.name() != "seam", "{} {seed}", family.name());
        }
    }
    assert_eq!(river("record", 2_000, 0).stats().states, 173_636);
    assert_eq!(river("solid", 2_000, 0).stats().states, 82_337);
}

fn digest(rivers: impl IntoIterator<Item = River>) -> u32 {
    let stones = rivers.into_iter().flat_map(|river| river.stones().to_vec());
    stones.fold(0_u64, |sum, stone| sum.wrapping_mul(31) ^ stone) as u32
}

#[test]
fn a_seed_always_gives_the_same_river() {
    let large = |family: &Family| 20_000.min(*family.sizes().end());
    let digests =
        Family::ALL.iter().map(|family| digest([family.river(large(family), 7).unwrap()]));
    assert_eq!(
        digests.collect::<Vec<_>>(),
        [
            3169764288, 4250566160, 3257303428, 2078888696, 3644643329, 1210189844, 816599922,
            4109997421, 2297580752, 91816042
        ]
    );
    let digests = Family::ALL.iter().map(|family| {
        let sizes = family.sizes().take(100).chain([large(family)]);
        digest(sizes.zip(0..).map(|(stones, seed)| family.river(stones, seed).unwrap()))
    });
    assert_eq!(
        digests.collect::<Vec<_>>(),
        [
            1913212690, 737622896, 2668245343, 3844120056, 2838360841, 87588505, 1971659006,
            751338465, 854670917, 2544691296
        ]
    );
    assert_ne!(river("needle", 20_000, 1), river("needle", 20_000, 2));
}
