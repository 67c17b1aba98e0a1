package io.github.jevcua.bench.browser;

import io.github.jevcua.bench.desktop.BenchDesktop;
import io.github.jevcua.bench.measure.AlternatingTimer;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;

/** One side on one open page. Each method is a {@link AlternatingTimer.Side}. */
public final class PageTrial {
    /** The side that went before has finished drawing by then. */
    private static final Duration REST = Duration.ofMillis(30);

    /**
     * @param button the label of one that counts its presses on the page
     * @param contents what every snapshot must hold
     */
    record Page(String name, String path, String button, List<String> contents) {}

    public static final List<Page> PAGES = List.of(
            new Page("a form", "/details", "button \"Check address\"", List.of("First name", "Portugal", "Newsletter")),
            new Page("a shop", "/", "button \"Compare\"", StorePages.PRODUCTS),
            new Page("a table", "/orders", "button \"Flag\"", StorePages.ORDERS));

    private final PageDriver driver;
    private final Page page;
    private final Store.Tab tab;
    private int bulletin;
    private int presses;

    public PageTrial(PageDriver driver, Page page, Store store) throws IOException, InterruptedException {
        this.driver = driver;
        this.page = page;
        String name = (driver.name() + page.name).replaceAll("\\W", "");
        tab = store.tab(name);
        driver.open(store.origin() + page.path + "?tab=" + name);
        tab.awaitDrawn();
    }

    public long newPage() throws Exception {
        tab.reload();
        bulletin = 0;
        presses = 0;
        return time(driver::snapshot);
    }

    public long afterAChange() throws Exception {
        tab.announce("Bulletin " + ++bulletin + ".");
        return time(driver::snapshot);
    }

    public long click() throws Exception {
        String id = driver.find(page.button, driver.snapshot());
        presses++;
        return time(() -> driver.clickAndSnapshot(id));
    }

    private long time(Callable<String> work) throws Exception {
        BenchDesktop.sleep(REST);
        return AlternatingTimer.time(work, snapshot -> {
            page.contents.forEach(text -> require(text, snapshot));
            require("Bulletin " + bulletin + ".", snapshot);
            if (presses > 0) {
                require("Pressed " + presses + " times.", snapshot);
            }
        });
    }

    private void require(String text, String snapshot) {
        AlternatingTimer.require(
                snapshot.contains(text), driver.name() + " did not show \"" + text + "\" in " + page.name);
    }
}
