package io.github.jevcua.core.question;

/** A model gave no usable answer. The message names cause and remedy, and never holds a key or the request. */
public final class DecisionException extends RuntimeException {

    private static final long serialVersionUID = 1L;

    /** More kinds may be added. */
    public enum Kind {
        /** The request was too large; a smaller one may succeed. */
        TOO_LARGE,
        /** The server refused the key, the account or the request; sending it again will not help. */
        REFUSED,
        /** The server was busy, failing or out of reach. */
        UNAVAILABLE,
        /** No answer came in time. */
        TIMEOUT,
        /** The reply does not answer what was asked. */
        INVALID_REPLY
    }

    private final Kind kind;

    public DecisionException(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    /** @param fault completes the sentence "The answer to this question ..." */
    public static DecisionException invalidAnswer(String questionId, String fault) {
        return new DecisionException(
                Kind.INVALID_REPLY,
                "The model's answer to '" + questionId + "' " + fault + ". Try again, or use another model.");
    }

    public Kind kind() {
        return kind;
    }
}
