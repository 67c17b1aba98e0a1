package io.github.jevcua.core.internal.backend;

import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.internal.Text;
import java.net.IDN;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The web origins that a host has allowed. */
public final class Origins {
    private static final String HOST = "(\\[[0-9a-f:.]+]|[^\\s/?#:@\\\\*\\[\\]]+)(?::(\\d{1,5}))?";
    private static final Pattern URL = Pattern.compile("(?is)(https?)://(?:[^/?#\\\\]*@)?" + HOST + "(?:[/?#\\\\].*)?");
    private static final Pattern ENTRY = Pattern.compile("(?i)(?:(https?)://)?(\\*\\.)?" + HOST + "/?");

    private record Entry(
            @Nullable String scheme,
            boolean subdomains,
            String host,
            @Nullable String port) {
        boolean covers(String origin) {
            return Stream.of("http", "https")
                    .filter(each -> (scheme == null || scheme.equals(each)) && origin.startsWith(each + "://"))
                    .anyMatch(each -> subdomains
                            ? origin.endsWith("." + host + portSuffix(each, port))
                            : origin.equals(each + "://" + host + portSuffix(each, port)));
        }
    }

    private final List<String> written;
    private final List<Entry> entries;

    /** @throws IllegalArgumentException naming an entry that is no origin */
    public Origins(Collection<String> origins) {
        written = origins.stream().map(String::strip).distinct().toList();
        entries = written.stream().map(Origins::entry).toList();
    }

    /** The origin of an http or https URL, as a browser writes it. */
    public static Optional<String> of(String url) {
        Matcher parts = URL.matcher(url.strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        String scheme = parts.group(1).toLowerCase(Locale.ROOT);
        return ascii(parts.group(2)).map(host -> scheme + "://" + host + portSuffix(scheme, parts.group(3)));
    }

    /** Whether {@code entry}, if it is written as an allowed origin is, covers the origin. */
    public static boolean names(String entry, String origin) {
        return parsed(entry.strip()).filter(parsed -> parsed.covers(origin)).isPresent();
    }

    public static AppIdentity identity(String origin) {
        return new AppIdentity(origin, origin, Set.of());
    }

    public boolean allows(String origin) {
        return entries.stream().anyMatch(entry -> entry.covers(origin));
    }

    /** As the host wrote them. */
    public List<String> entries() {
        return written;
    }

    private static Entry entry(String text) {
        return parsed(text)
                .orElseThrow(() -> new IllegalArgumentException(Text.quote(text)
                        + " is not an origin. Write it with no path, as https://example.com, example.com,"
                        + " *.example.com or http://127.0.0.1:8080."));
    }

    private static Optional<Entry> parsed(String text) {
        Matcher parts = ENTRY.matcher(text.toLowerCase(Locale.ROOT));
        return parts.matches()
                ? ascii(parts.group(3))
                        .map(host -> new Entry(parts.group(1), parts.group(2) != null, host, parts.group(4)))
                : Optional.empty();
    }

    private static Optional<String> ascii(String host) {
        try {
            return Optional.of(IDN.toASCII(host).toLowerCase(Locale.ROOT));
        } catch (IllegalArgumentException noHostName) {
            return Optional.empty();
        }
    }

    private static String portSuffix(String scheme, @Nullable String port) {
        int usual = scheme.equals("https") ? 443 : 80;
        return port == null || Integer.parseInt(port) == usual ? "" : ":" + Integer.parseInt(port);
    }
}
