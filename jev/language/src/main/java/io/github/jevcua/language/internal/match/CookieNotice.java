package io.github.jevcua.language.internal.match;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A page's notice about cookies, with the buttons that answer it. */
public record CookieNotice(Element text, List<Element> buttons) {
    private static final Words COOKIES = words("cookie");
    /** How many elements after its text a notice's buttons may come. */
    private static final int REACH = 12;

    public static Optional<CookieNotice> on(Screen screen) {
        List<Element> all = screen.isPage() ? screen.snapshot().elements() : List.of();
        for (int index = 0; index < all.size(); index++) {
            Element text = all.get(index);
            if ((Subjects.isMessage(text) || text.role() == Role.DIALOG) && isAboutCookies(text.name())) {
                Element holder = screen.nearest(text, up -> up.role() == Role.DIALOG || up.role() == Role.DOCUMENT)
                        .orElse(text);
                CookieNotice notice = new CookieNotice(
                        holder.role() == Role.DIALOG ? holder : text,
                        all.subList(index, Math.min(all.size(), index + REACH)).stream()
                                .takeWhile(part -> !Kind.FIELD.test(part)
                                        && screen.nearest(part, holder::equals).isPresent())
                                .filter(part -> Kind.BUTTON.or(Kind.LINK).test(part) && part.can(Operation.CLICK))
                                .toList());
                if (notice.button("cookie.accept")
                        .or(notice::refusal)
                        .or(() -> notice.button("cookie.close"))
                        .isPresent()) {
                    return Optional.of(notice);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isAboutCookies(String text) {
        return text.toLowerCase(Locale.ROOT).contains("cookie")
                && Lexer.read(text).has(words("cookie.notice"));
    }

    public static boolean isMeant(Phrase words) {
        return words.has(COOKIES);
    }

    /** The button for "accept the cookies", "reject optional cookies" or "dismiss the cookie banner". */
    public Optional<Element> answerTo(Phrase words) {
        if (words.has(words("cookie.refusing"))) {
            return words.has(words("cookie.accepting")) && words.has(Words.of("or")) ? Optional.empty() : refusal();
        }
        if (words.has(words("cookie.accepting"))) {
            return words.without(words("cookie.accepting")
                                    .and(words("cookie.filler"))
                                    .and(COOKIES)
                                    .and(words("article")))
                            .isEmpty()
                    ? button("cookie.accept").or(() -> button("cookie.close").filter(only -> buttons.size() == 1))
                    : Optional.empty();
        }
        return words.startsWith(words("cookie.closing"))
                ? button("cookie.close")
                        .or(this::refusal)
                        .or(() -> button("cookie.accept")
                                .filter(only ->
                                        buttons.stream().filter(Kind.BUTTON).count() == 1))
                : Optional.empty();
    }

    /** The button that agrees to the least. */
    public Optional<Element> refusal() {
        return buttons.stream()
                .filter(button -> Lexer.read(button.name()).has(words("cookie.refusing")))
                .findFirst();
    }

    private Optional<Element> button(String wordClass) {
        return buttons.stream()
                .filter(button -> Lexer.read(button.name().replaceAll("[!,]", ""))
                        .without(COOKIES)
                        .without(words("cookie.filler"))
                        .is(words(wordClass)))
                .findFirst();
    }
}
