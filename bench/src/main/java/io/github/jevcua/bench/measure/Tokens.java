package io.github.jevcua.bench.measure;

import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingType;
import java.util.List;
import java.util.Locale;

/** How much a model reads, in OpenAI's {@code o200k_base} encoding. */
public record Tokens(int tokens) implements Amount {
    private static final Encoding ENCODING = Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.O200K_BASE);

    public static Tokens in(List<String> texts) {
        return new Tokens(texts.stream().mapToInt(ENCODING::countTokensOrdinary).sum());
    }

    public static Tokens medianOf(List<Tokens> counts) {
        return new Tokens(counts.stream().mapToInt(Tokens::tokens).sorted().toArray()[counts.size() / 2]);
    }

    @Override
    public double median() {
        return tokens;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%,d tokens", tokens);
    }
}
