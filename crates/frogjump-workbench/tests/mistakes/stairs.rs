fn climb_stairs(n: i32) -> i32 {
    let (mut a, mut b) = (1, 1);
    for _ in 1..n {
        (a, b) = (b, b - a);
    }
    b
}
