// The players' handouts, one to a page. Their text comes from data.json, and is never read as Typst.
#let data = json("data.json")
#set document(title: "Handouts", date: none)
#set page(paper: data.paper, margin: 22mm)
#set text(font: "Libertinus Serif", size: 13pt, lang: "en")

#let slip(fill: white, width: 140mm, ..more, body) = align(center, block(
  width: width, fill: fill, inset: 11mm, stroke: (paint: luma(150), dash: "dashed", thickness: 0.5pt), ..more,
  align(left, body),
))
#let by-hand(body) = text(style: "italic", fill: rgb("#1d2b53"), size: 15pt, body)
#let typed(body) = text(font: "DejaVu Sans Mono", size: 10.5pt, body)

#for sheet in data.sheets {
  let words = sheet.paragraphs.map(par).join()
  page(footer: align(right, text(size: 9pt, fill: luma(120), sheet.number)), if sheet.kind == "clipping" {
    slip(fill: rgb("#efe8d6"), width: 115mm, {
      if sheet.masthead != "" {
        block(width: 100%, inset: (bottom: 2.5mm), stroke: (bottom: 1.5pt), align(center, smallcaps(sheet.masthead)))
      }
      if sheet.headline != "" { align(center, par(leading: 0.3em, text(size: 25pt, weight: "bold", sheet.headline))) }
      set par(justify: true, leading: 0.5em)
      words
    })
  } else if sheet.kind == "journal" {
    slip(fill: rgb("#f5ecd7"), width: 100%, stroke: (left: 5mm + rgb("#6b4a2f")), by-hand({
      set text(size: 12pt)
      if sheet.headline != "" { par(strong((sheet.masthead, sheet.headline).filter(each => each != "").join(": "))) }
      words
    }))
  } else if sheet.kind == "form" {
    slip(typed(table(columns: 1fr, inset: 3mm, stroke: 0.6pt, ..sheet.paragraphs.map(each => [#each]))))
  } else if sheet.kind == "transcript" {
    slip(stroke: (x: 6mm + rgb("#e4eee4"), y: 0.5pt + luma(190)), typed(words))
  } else if sheet.kind == "letter" {
    slip(fill: rgb("#fffdf6"), inset: (x: 14mm, y: 18mm), by-hand(words))
  } else {
    slip(fill: rgb("#fdf6c8"), width: 115mm, by-hand(words))
  })
}
