// The booklet. data.json holds the brief's parts as trees of Markdown, so no text is ever read as Typst.
#let data = json("data.json")
#let accent = rgb("#8c2a1c")
#let soft = luma(80)

#set document(title: data.title, date: none)
#set text(font: "Libertinus Serif", size: 10pt, lang: "en")
#set par(leading: 0.52em, spacing: 0.8em)
#set list(marker: text(fill: accent)[•], spacing: 0.65em, body-indent: 0.45em)
#set page(paper: data.paper, margin: (x: 17mm, top: 17mm, bottom: 20mm), footer: context {
  set text(size: 8pt, fill: soft)
  grid(columns: (1fr, auto), data.title, counter(page).display())
})
#set columns(gutter: 7mm)
#show heading.where(level: 1): it => block(below: 0.9em, text(size: 1.9em, it.body))
#show heading.where(level: 2): it => block(
  above: 1.3em, below: 0.7em, width: 100%, sticky: true, inset: (bottom: 0.3em), stroke: (bottom: 1pt + accent),
  text(size: 1.15em, fill: accent, it.body),
)
#show heading.where(level: 3): it => block(above: 1.2em, below: 0.6em, sticky: true, text(size: 1.18em, it.body))
#show raw: set text(size: 0.95em, fill: soft)
#show emph: set text(fill: luma(55))

#let letters(node) = node.text.len() + node.children.map(letters).sum(default: 0)

#let set-node(node, rise: 0, chapter: 0) = {
  let inner = node.children.map(child => set-node(child, rise: rise, chapter: chapter))
  let body = inner.join()
  let kind = node.type
  if kind == "text" { node.text
  } else if kind == "softbreak" { " "
  } else if kind == "hardbreak" { linebreak()
  } else if kind == "code_inline" { raw(node.text)
  } else if kind == "strong" { strong[#body]
  } else if kind == "em" { emph[#body]
  } else if kind == "link" and node.target.starts-with("#") {
    context if query(label(node.target.slice(1))).len() > 0 { link(label(node.target.slice(1)), body) } else { body }
  } else if kind == "heading" { heading(level: calc.max(1, node.level - rise))[#body]
  } else if kind == "paragraph" { par[#body]
  } else if kind == "bullet_list" { list(..inner.map(item => [#item]))
  } else if kind == "ordered_list" { enum(..inner.map(item => [#item]))
  } else if kind == "blockquote" {
    block(width: 100%, fill: rgb("#f4eee1"), stroke: (left: 2pt + accent), inset: (x: 0.8em, y: 0.65em), body)
  } else if kind == "fence" and node.text.starts-with("flowchart") {
    block(height: 1fr, image("map-" + str(chapter) + ".svg", width: 100%, height: 100%, fit: "contain"))
  } else if kind in ("fence", "code_block") { raw(node.text, block: true)
  } else if kind == "table" {
    let rows = node.children.map(group => group.children).flatten()
    let cells(row) = row.children.map(cell => [#set-node(cell)])
    let head = rows.first().children
    let has-head = head.any(cell => cell.children.any(words => words.children.len() > 0))
    // Of two columns, the one with more text is the wider.
    let widths = if head.len() == 3 { (1fr, 2.2fr, 2.2fr) } else if head.len() != 2 { (1fr,) * head.len()
    } else if rows.map(row => letters(row.children.first()) - letters(row.children.last())).sum() > 0 { (2.2fr, 1fr) } else { (1fr, 3.2fr) }
    table(
      columns: widths, stroke: (x, y) => (bottom: 0.4pt + luma(190)), inset: (left: 0pt, right: 0.7em, y: 0.42em),
      ..if has-head { (table.header(..cells(rows.first()).map(cell => text(size: 0.9em, strong(cell)))),) },
      ..rows.slice(1).map(cells).flatten(),
    )
  } else { body }
}

// Whole on one page, unless it is taller than a page.
#let kept(body) = block(above: 1.4em, layout(room => {
  block(width: 100%, breakable: measure(body, width: room.width).height > room.height, body)
}))

// In the largest type that fits.
#let on-one-page(body) = layout(room => {
  let sizes = (11.5pt, 11pt, 10.5pt, 10pt, 9.5pt, 9pt, 8pt, 7pt)
  let fits = sizes.find(size => measure(text(size: size, body), width: room.width).height <= room.height)
  text(size: if fits == none { 10pt } else { fits }, body)
})

#let set-part(part, wrap: kept) = for (index, run) in part.runs.enumerate() {
  let nodes = run.map(node => set-node(node, rise: int(part.is_appendix), chapter: part.chapter)).join()
  wrap(if index == 0 [#metadata(none)#label(part.key)#nodes] else { nodes })
}

// Neighboring parts that are laid out alike share their pages.
#let layouts = (
  overview: "fitted", map: "wide", scenes: "columns", scene: "columns", anywhere: "columns",
  cast: "appendix", detours: "appendix", town: "appendix", cards: "appendix", handouts: "appendix", stats: "appendix",
  twists: "appendix", notes: "appendix", credit: "appendix",
)
#let groups = ()
// The questions fill the opening's page, which leaves the showdown room beside its stat block.
#let order = (overview: -3, thread: -2, opening: -2, countdown: -2, questions: -1, map: 1)
#for part in data.parts.sorted(key: part => 10 * part.chapter + order.at(part.template, default: 0)) {
  let style = if data.is_slight and part.template != "map" { "plain" } else { layouts.at(part.template, default: "plain") }
  if groups.len() > 0 and groups.last().style == style { groups.last().parts.push(part)
  } else { groups.push((style: style, parts: (part,))) }
}
#for (style, parts) in groups {
  if style == "fitted" { page(on-one-page(set-part(parts.first(), wrap: body => body)))
  } else if style == "wide" { page(flipped: true, set-part(parts.first(), wrap: body => body))
  } else { page(columns: if style == "plain" { 1 } else { 2 }, parts.map(set-part).join()) }
}
