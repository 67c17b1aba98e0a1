package io.github.jevcua.bench.browser;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The markup of the {@link Store}: plain and semantic, with none of the wrappers that swell a real site's snapshot. */
final class StorePages {
    private static final List<String> MAKES = List.of("Alder", "Birch", "Cedar", "Hazel", "Maple", "Rowan");
    private static final List<String> WARES = List.of("kettle", "toaster", "blender", "grinder");
    private static final List<String> DEPARTMENTS = List.of(
            "Offers",
            "New in",
            "Cooking",
            "Baking",
            "Coffee and tea",
            "Tableware",
            "Storage",
            "Cleaning",
            "Laundry",
            "Lighting",
            "Garden",
            "Gifts");
    private static final List<String> SERVICES =
            List.of("Delivery", "Returns", "Guarantees", "Repairs", "Spare parts", "Contact us");
    private static final List<String> COMPANY =
            List.of("About us", "Our shops", "Careers", "Press office", "Privacy", "Terms of sale");

    static final List<String> PRODUCTS = MAKES.stream()
            .flatMap(make -> WARES.stream().map(ware -> make + " " + ware))
            .toList();
    static final List<String> ORDERS =
            IntStream.range(1001, 1201).mapToObj(number -> "A" + number).toList();

    private StorePages() {}

    static String details(String said) {
        return page("Your details", said, resource("details.html"), "", "");
    }

    static String catalogue(String query) {
        List<String> found = PRODUCTS.stream()
                .filter(product -> product.toLowerCase(Locale.ROOT).contains(query.toLowerCase(Locale.ROOT)))
                .toList();
        String cards = each(found, product ->
                """
                <li><h2><a href="/product?name=%1$s">%1$s</a></h2>
                <p>Brushed steel, with a two-year guarantee and parts that can be replaced.</p>
                <p>Rated 4.%2$d out of 5</p><p>&euro;%3$d.90</p>
                <button onclick="count()">Compare</button></li>""".formatted(product, PRODUCTS.indexOf(product) % 10, 24 + 3 * PRODUCTS.indexOf(product)));
        return framed("Small appliances", found.size() + " products", "<ul class=cards>" + cards + "</ul>");
    }

    static String product(String name, String said) {
        String reviews = each(MAKES, reviewer -> """
                <article><h3>Good value</h3><p>It has been in daily use for a month, is quiet, and wipes clean. \
                The cord could be longer.</p><p>%s, verified buyer</p></article>""".formatted(reviewer));
        return framed(name, said, """
                <p>Brushed steel, with a two-year guarantee and parts that can be replaced.</p>
                <form method=post action="/product?name=%s">
                <label>Colour <select name=colour><option>Steel<option>Black<option>Cream</select></label>
                <label><input type=checkbox name=wrap> Gift wrap</label> <button>Add to basket</button></form>
                <h2>Reviews</h2>%s""".formatted(name, reviews));
    }

    static String orders(String said) {
        String rows = each(ORDERS, order -> {
            int index = ORDERS.indexOf(order);
            return """
                    <tr><td>%1$s<td>%2$s<td>%3$d March<td>&euro;%4$d.90
                    <td><button onclick="count()">Flag</button> <a href="/order?name=%1$s">Edit</a>""".formatted(order, PRODUCTS.get(index % PRODUCTS.size()), 1 + index % 28, 20 + index % 70);
        });
        return framed(
                "Orders",
                said,
                "<table><thead><tr><th>Number<th>Product<th>Date<th>Total<th>Actions<tbody>" + rows + "</table>");
    }

    static String order(String number) {
        return framed("Order " + number, "", """
                <form method=post action="/order?name=%s"><p><label>Note <textarea name=note></textarea></label></p>
                <button>Save</button></form>""".formatted(number));
    }

    static String late() {
        return page("Late results", "", resource("late.html"), "", "");
    }

    /** That many controls, in rows of four. A table's cells would take the page past the limit on elements. */
    static String crowd(int controls) {
        String rows = IntStream.range(0, controls / 4)
                .mapToObj(
                        "<li><input type=checkbox aria-label='Paid %1$d'> <button onclick='count()'>Flag %1$d</button> <a href=/order>Edit</a> <a href=/>Shop</a>"
                                ::formatted)
                .collect(Collectors.joining());
        return page("Crowd", "", "<ul>" + rows + "</ul>", "", "");
    }

    private static String framed(String title, String said, String main) {
        String header = """
                <header><a href="/">Hearth and Home</a> <a href="/orders">Orders</a> <a href="/details">Account</a>
                <form role=search action="/"><input name=q aria-label="Find a product"> <button>Search</button></form>
                <nav aria-label=Departments>%s</nav></header>""".formatted(links(DEPARTMENTS));
        String footer = "<footer><div><h2>Service</h2>%s</div><div><h2>Company</h2>%s</div></footer>"
                .formatted(links(SERVICES), links(COMPANY));
        return page(title, said, main, header, footer);
    }

    private static String links(List<String> names) {
        return "<ul>"
                + each(
                        names,
                        name -> "<li><a href='/%s'>%s</a>"
                                .formatted(name.toLowerCase(Locale.ROOT).replace(' ', '-'), name))
                + "</ul>";
    }

    private static String each(List<String> items, Function<String, String> markup) {
        return items.stream().map(markup).collect(Collectors.joining());
    }

    private static String page(String title, String said, String main, String header, String footer) {
        return resource("page.html")
                .replace("{title}", title)
                .replace("{said}", said)
                .replace("{header}", header)
                .replace("{main}", main)
                .replace("{footer}", footer);
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(StorePages.class.getResourceAsStream("store/" + name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
