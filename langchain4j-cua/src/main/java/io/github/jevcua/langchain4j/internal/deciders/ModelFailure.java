package io.github.jevcua.langchain4j.internal.deciders;

import dev.langchain4j.exception.AuthenticationException;
import dev.langchain4j.exception.HttpException;
import dev.langchain4j.exception.InternalServerException;
import dev.langchain4j.exception.InvalidRequestException;
import dev.langchain4j.exception.ModelNotFoundException;
import dev.langchain4j.exception.RateLimitException;
import dev.langchain4j.exception.TimeoutException;
import java.util.regex.Pattern;

/** Puts a chat model's failure in our own words. None of the provider's is quoted, since they echo keys and prompts. */
public final class ModelFailure {
    private static final int PAYMENT_REQUIRED = 402;
    private static final Pattern WRONG_KEY = words("API_KEY_INVALID|API key (not valid|expired)");
    private static final Pattern NO_CREDIT = words("insufficient.(quota|balance|credit)|credit balance");
    private static final Pattern REASONING = words("reasoning.(effort|content)|thought.?signature|thinking.?level");
    private static final Pattern UNKNOWN_MODEL = words(
            "model.{0,80}(not.exist|not.found|no longer)|(unknown|invalid|not a valid) model|supported API model names");

    private ModelFailure() {}

    /** The cause and the remedy, to follow the model's name. */
    public static String explain(Throwable failure) {
        String said = String.valueOf(failure.getMessage());
        boolean refused = failure instanceof InvalidRequestException;
        if (failure instanceof AuthenticationException
                || (refused && WRONG_KEY.matcher(said).find())) {
            return "refused the key. Check the key, and that it belongs to this provider.";
        }
        if (NO_CREDIT.matcher(said).find()
                || (failure.getCause() instanceof HttpException http && http.statusCode() == PAYMENT_REQUIRED)) {
            return "has no credit. Add some to the account.";
        }
        if (failure instanceof RateLimitException) {
            return "is over its rate limit. Wait a moment, then try again.";
        }
        if (failure instanceof TimeoutException) {
            return "did not answer in time. Try again, or raise its timeout.";
        }
        if (failure instanceof InternalServerException) {
            return "has a fault on its server. Try again later.";
        }
        if (refused && REASONING.matcher(said).find()) {
            return "refused how its reasoning was set or sent back. Change its reasoning effort"
                    + " (quarkus.cua.planner.reasoning-effort): many models need none to call tools.";
        }
        if (failure instanceof ModelNotFoundException
                || (refused && UNKNOWN_MODEL.matcher(said).find())) {
            return "is unknown to its provider, or retired. Check the model's name (quarkus.cua.planner.model), and"
                    + " the base URL.";
        }
        return refused
                ? "refused the request. Check that the model can call tools, and that the conversation fits it."
                : "could not be reached or understood (" + failure.getClass().getSimpleName()
                        + "). Check the base URL and the network.";
    }

    private static Pattern words(String pattern) {
        return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE);
    }
}
