package io.github.jevcua.core.question;

/** How much a model takes in one request. Start from {@link #JEV} and change what differs. */
public final class Limits {

    /** What TypeSafe documents for Jev. */
    public static final Limits JEV = new Limits(255, Integer.MAX_VALUE, 32_000, 64_000);

    private final int options;
    private final int questions;
    private final int stateTokens;
    private final int requestTokens;

    private Limits(int options, int questions, int stateTokens, int requestTokens) {
        this.options = atLeast(16, options, "options");
        this.questions = atLeast(16, questions, "questions");
        this.stateTokens = atLeast(2_000, stateTokens, "stateTokens");
        this.requestTokens = atLeast(2_000, requestTokens, "requestTokens");
    }

    /** The most options in one choice. */
    public int options() {
        return options;
    }

    /** The most questions in one request. */
    public int questions() {
        return questions;
    }

    /** The most tokens in the state and the longest question together. */
    public int stateTokens() {
        return stateTokens;
    }

    /** The most tokens in the state and all the questions together. */
    public int requestTokens() {
        return requestTokens;
    }

    public Limits withOptions(int options) {
        return new Limits(options, questions, stateTokens, requestTokens);
    }

    public Limits withQuestions(int questions) {
        return new Limits(options, questions, stateTokens, requestTokens);
    }

    public Limits withStateTokens(int stateTokens) {
        return new Limits(options, questions, stateTokens, requestTokens);
    }

    public Limits withRequestTokens(int requestTokens) {
        return new Limits(options, questions, stateTokens, requestTokens);
    }

    private static int atLeast(int least, int value, String name) {
        if (value < least) {
            throw new IllegalArgumentException("The limit on " + name + " is " + value
                    + ", too low to describe a screen. Use " + least + " or more.");
        }
        return value;
    }
}
