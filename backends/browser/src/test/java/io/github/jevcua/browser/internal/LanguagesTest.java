package io.github.jevcua.browser.internal;

import static io.github.jevcua.core.Instruction.check;
import static io.github.jevcua.core.Instruction.choose;
import static io.github.jevcua.core.Instruction.click;
import static io.github.jevcua.core.Instruction.set;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.runtime.JevRuntime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One form in three languages, filled in by typed steps with no key and no decider's help. */
@Tag("desktop")
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class LanguagesTest {
    private static final Site SITE = new Site("127.0.0.1");
    private static final JevRuntime JEV = JevRuntime.builder()
            .environment(Map.of())
            .desktop(System.getenv())
            .allowOrigins(SITE.origin())
            .browser(Site.offline().build())
            .build();

    @AfterAll
    static void stop() {
        JEV.close();
        SITE.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            de | ltr | Straße  | Größe   | Groß  | Geschenk  | Speichern | Gespeichert | Müllerweg 3
            ja | ltr | 住所    | サイズ  | 大    | 贈り物    | 保存      | 保存しました | 東京都1丁目
            ar | rtl | العنوان | الحجم   | كبير  | هدية      | حفظ       | تم الحفظ    | شارع النيل
            """)
    void should_fill_in_the_same_form(
            String language,
            String direction,
            String street,
            String size,
            String large,
            String gift,
            String save,
            String saved,
            String address) {
        String url = SITE.page("""
                <html lang=%s dir=%s><form onsubmit="tell([a.value, s.value, g.checked]); out.textContent = '%s'; return false">
                <label>%s: * <input id=a></label> <label>%s <select id=s><option>-<option value=L>%s</select></label>
                <label><input type=checkbox id=g> %s</label> <button>%s</button></form><p id=out role=status></p>""".formatted(language, direction, saved, street, size, large, gift, save));

        SubtaskResult result = JEV.execute(Subtask.builder()
                .app(AppSpec.builder().url(url).build())
                .goal("Order a large one as a gift")
                .steps(List.of(set(street, address), choose(size, large), check(gift), click(save)))
                .verify('"' + saved + "\" is shown")
                .build());

        assertThat(result.complete()).as(result.reason()).isTrue();
        assertThat(result.decisions()).isZero();
        OnAPage.eventually(() -> assertThat(SITE.told).contains(address + ",L,true"));
    }
}
