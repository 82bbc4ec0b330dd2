class Rules {
    static final int FIRST_JUMP = 1;
}
