//! A starter bot for any game. Put your strategy in choose().

mod json;

use json::Json;

/// Random numbers that repeat when the match's seed does.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1);
        (self.0 >> 33) as usize % limit
    }
}

/// Returns one of `legal`. `arena games GAME` explains the observation.
fn choose(_seat: i64, _observation: &Json, legal: &[Json], dice: &mut Dice) -> String {
    legal[dice.below(legal.len())].text().to_owned()
}

fn main() -> std::io::Result<()> {
    let mut seat = 0;
    let mut dice = Dice(0);
    for line in std::io::stdin().lines() {
        let message = Json::parse(&line?);
        // println! flushes each line. Without that, the arena would never see it.
        match message["type"].text() {
            "start" => {
                seat = message["seat"].integer();
                dice = Dice(message["seed"].integer() as u64);
                // "reuse" lets this process play the next match too, so reset any state here.
                println!(r#"{{"ready":true,"reuse":true}}"#);
            }
            "turn" => {
                let legal = message["legal"].items();
                let action = json::quote(&choose(seat, &message["observation"], legal, &mut dice));
                let turn = message["turn"].integer();
                println!(r#"{{"turn":{turn},"action":{action}}}"#);
            }
            _ => {}
        }
    }
    Ok(())
}
