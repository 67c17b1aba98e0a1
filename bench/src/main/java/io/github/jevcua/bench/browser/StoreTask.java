package io.github.jevcua.bench.browser;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.core.internal.Json;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * One task in the {@link Store}, as each side's planner would ask for it.
 *
 * @param form what the store must have been sent afterwards, and nothing else
 * @param shown what the last page says
 */
public record StoreTask(
        String name,
        String path,
        String goal,
        Map<String, String> inputs,
        Consumer<ClickByClick> script,
        String form,
        String shown) {

    public static final List<StoreTask> ALL = List.of(
            new StoreTask(
                    "fill in the form",
                    "/details",
                    "Fill in the first name, last name and city, choose Portugal in Country, tick Newsletter, then press Save",
                    Map.of("first name", "Ada", "last name", "Byron", "city", "Porto"),
                    peer -> peer.fill(
                                    new ClickByClick.Field("textbox", "First name", "Ada"),
                                    new ClickByClick.Field("textbox", "Last name", "Byron"),
                                    new ClickByClick.Field("textbox", "City", "Porto"),
                                    new ClickByClick.Field("combobox", "Country", "Portugal"),
                                    new ClickByClick.Field("checkbox", "Newsletter", "true"))
                            .click("button \"Save\""),
                    "/details first=Ada&last=Byron&street=&city=Porto&phone=&country=Portugal&newsletter=on",
                    "Details saved"),
            new StoreTask(
                    "search the shop, add to the basket",
                    "/",
                    "Type the query into Find a product, press Search, click Maple kettle, choose Cream in Colour,"
                            + " tick Gift wrap, then press Add to basket",
                    Map.of("query", "kettle"),
                    peer -> peer.fill(new ClickByClick.Field("textbox", "Find a product", "kettle"))
                            .click("button \"Search\"")
                            .click("link \"Maple kettle\"")
                            .fill(
                                    new ClickByClick.Field("combobox", "Colour", "Cream"),
                                    new ClickByClick.Field("checkbox", "Gift wrap", "true"))
                            .click("button \"Add to basket\""),
                    "/product?name=Maple kettle colour=Cream&wrap=on",
                    "Added to your basket"),
            new StoreTask(
                    "edit a row of the table",
                    "/orders",
                    "Click Edit in the row for A1150, type the note into Note, then press Save",
                    Map.of("note", "Leave at the door"),
                    peer -> peer.clickAfter("A1150", "link \"Edit\"")
                            .fill(new ClickByClick.Field("textbox", "Note", "Leave at the door"))
                            .click("button \"Save\""),
                    "/order?name=A1150 note=Leave at the door",
                    "Note saved"));

    /** The arguments of {@code executeSubtask}. */
    String asSubtask(Store store) {
        return Json.write(Map.of(
                "app",
                Map.of("url", store.origin() + path),
                "goal",
                goal,
                "inputs",
                inputs,
                "verification",
                List.of("The page says \"" + shown + "\"")));
    }

    /** Returns the replies that a side read, if they and the store both show the task done. */
    public List<String> checked(String side, List<String> replies, Store store) {
        List<String> forms = store.takeForms();
        AlternatingTimer.require(forms.equals(List.of(form)), side + " sent " + forms + " to " + name);
        AlternatingTimer.require(
                replies.get(replies.size() - 1).contains(shown), side + " did not report \"" + shown + "\"");
        return replies;
    }
}
