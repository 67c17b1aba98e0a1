package io.github.jevcua.bench.browser;

import static io.github.jevcua.core.Instruction.check;
import static io.github.jevcua.core.Instruction.choose;
import static io.github.jevcua.core.Instruction.click;
import static io.github.jevcua.core.Instruction.set;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.core.Instruction;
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
        String name, String path, List<Instruction> steps, Consumer<ClickByClick> script, String form, String shown) {

    public static final List<StoreTask> ALL = List.of(
            new StoreTask(
                    "fill in the form",
                    "/details",
                    List.of(
                            set("First name", "Ada"),
                            set("Last name", "Byron"),
                            set("City", "Porto"),
                            choose("Country", "Portugal"),
                            check("Newsletter"),
                            click("Save")),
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
                    List.of(
                            set("Find a product", "kettle"),
                            click("Search"),
                            click("Maple kettle"),
                            choose("Colour", "Cream"),
                            check("Gift wrap"),
                            click("Add to basket")),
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
                    List.of(click("Edit").in("A1150"), set("Note", "Leave at the door"), click("Save")),
                    peer -> peer.clickAfter("A1150", "link \"Edit\"")
                            .fill(new ClickByClick.Field("textbox", "Note", "Leave at the door"))
                            .click("button \"Save\""),
                    "/order?name=A1150 note=Leave at the door",
                    "Note saved"));

    /** The arguments of {@code executeSubtask}. */
    String asSubtask() {
        return Json.write(Map.of("goal", name, "steps", steps, "verification", List.of("\"" + shown + "\" is shown")));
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
