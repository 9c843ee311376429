impl Solution {
    pub fn stone_game_ix(stones: Vec<i32>) -> bool {
        let mut tally = [0_i32; 3];
        for stone in stones {
            tally[stone.rem_euclid(3) as usize] += 1;
        }
        let [zeros, ones, twos] = tally;
        // A multiple of 3 only passes the turn, so two of them cancel out.
        if zeros % 2 == 0 {
            ones > 0 && twos > 0
        } else {
            (ones - twos).abs() > 2
        }
    }
}
