# The script's own rule. It needs no Rust, and a mistake in the binary cannot change it.

function answer(zeros, ones, twos,    alice_wins) {
  alice_wins = zeros % 2 ? (ones > twos + 2 || twos > ones + 2) : (ones > 0 && twos > 0)
  return alice_wins ? "true" : "false"
}
