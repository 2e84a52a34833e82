help:
  shortcut: Help and settings
  prompt: Another topic…
  export: Export my data
  jogar:
    title: How to play
    text: |
      You have a farm and a clock of your own. Spend the day's energy, sleep, and wake to the harvest.

      1. `/start` gives you a farm, and `/status` opens the **panel**. Everything can be done from there, by tapping.
      2. **Plant** on the farm. Gather, fish, mine or fight while things grow.
      3. **Sleep** before 02:00. Ripe crops go straight into your bag.
      4. **Sell** at the shop, and buy better seeds and tools.

      Walking is free, and mornings wait for you: leaving costs at most the day you were in.
  relogio:
    title: The clock and sleep
    text: |
      A day starts at 06:00, with your first action. One real second is one game minute, unless the server sets another pace. Looking at things never starts the clock, `/pause` stops it, and `/wait` moves it on.

      **00:00** is bedtime. At **02:00** the clock stops and you have one last game hour to `/sleep`. Miss it, or try to do something else, and you pass out and wake with 50 energy instead of 100.

      `/sleep` works from anywhere, at any hour. A season has 28 days.
  energia:
    title: Energy and food
    text: |
      Gathering, planting, fishing and mining cost 5 energy each, and less with better tools. Crafting, shopping, talking and walking are free.

      At **10** you are offered sleep or food, and repeated work stops by itself. At **5** it is the last chance: type one more piece of work and you pass out. Buttons never do that to you.

      Bread from the shop gives 20, and cooked dishes more. Your **appetite** is about 100 a day, and past it you are full. Mind the mushrooms.
  plantio:
    title: Crops and seasons
    text: |
      Each seed has its seasons and its days to grow. The harvest comes by itself when you wake, and some crops bear again and again.

      **A new season clears every plot**, so mind each seed's last day to plant.

      Water, rain, sprinklers and fertilizer make bigger harvests; going without never kills a crop. The `/almanac` gives each crop's profit a day.
  caverna:
    title: Caves and combat
    text: |
      A strike that lands takes 25 from a monster, so four win the fight; a boss takes eight. A miss costs you the monster's damage, but never your last point of energy.

      **Defend** when a monster winds up 💢 or takes cover 🧱, and **strike** otherwise. Eating takes no turn, and fleeing always works.

      Mining and fighting uncover the way down, which has a guard. Floors get richer and harder down to the boss, and below it they never end. Geodes open at the smithy.
  museu:
    title: Finds and the museum
    text: |
      Work turns up surprises: a big fish, a vein of ore, loose earth. Each waits on the panel until you sleep, and takes no energy.

      Digs bring artifacts, and notes whose riddles lead to a place and an hour; `/wait` moves the clock on. Geodes open for free.

      `/museum` takes one of each of its 100 pieces, and pays a reward every few. It says where to look for those that you have not found.
  progresso:
    title: Skills and upgrades
    text: |
      Five `/skills` grow as you work. Each of their ten levels opens something, and levels 5 and 10 offer a profession.

      `/upgrade` buys better tools, more plots, a kitchen, a coop and a barn. `/animals` eat hay from your bag and give produce each night. Machines that you `/craft` work while you sleep, and what you `/wear` has effects of its own.
  vila:
    title: The village
    text: |
      `/talk` to people each day and bring them a `/gift`: friends have more to say, and to give. Their `/quests` tell the valley's story, the notice board has new jobs every day, each season has a `/festival`, and `/achievements` keeps your record. The `/calendar` shows what is coming.

      The valley has three more games, each with a small daily prize for your farm: `/adventure`, `/arena` and `/arcade`. Your clock waits while you play them.
  juntos:
    title: With the server
    text: |
      Buy and sell on the server's `/market`, `/trade` with a friend, or `/visit` a farm. With `/goal`, everybody puts up one of the village's buildings a week.

      Now and then, work in the valley draws the Saci or another **visitor**. Answer within a day, and the more who do, the better the gift for all. They wait on your panel and in the **square**, the channel that an admin picks for the valley's news.

      The `/ranking` compares farms at the same game day, so it is skill that counts and not hours.
  vizinhos:
    title: Neighbors and feats
    text: |
      On a `/visit`, water or pet for three neighbors a real day, and leave a note. You both gain, even if they are away.

      Your `/profile` is a card with your farm, a title that you choose and your best finds.

      A legendary catch, a server record, a boss or an ending is a feat, with a card to show off and applaud. It also goes to the server's square, unless you say no in `/preferences`.
  correio:
    title: Mail and album
    text: |
      Each real day, the `/mail` has a letter from the village, with a small gift and the news. There is no streak to break. **Reminder** sends you a DM about it, if you ask.

      The letter, a visitor, the work party or the challenge earns the day's keepsake for your `/album`. Any eight days fill the month's page, and all your campaigns share it.
  comandos:
    title: Commands
    text: Leave an option out and you get a list to pick from.
  dados:
    title: Your data
    text: |
      The bot keeps your Discord id, this server's id, your campaigns and your preferences. It cannot read messages.

      `/export` gives you all of it, and `/erase` deletes it for good. A server's data is deleted 30 days after the bot is removed from it. For anything else, ask whoever hosts the bot.
  sobre:
    title: About
    text: |
      **Vale do Ipê** is a farming RPG for Discord, named after the tree that turns the Brazilian countryside yellow at the end of winter. It is free software under the MIT license, and anybody can host it.

      Sprites come from Microsoft's Fluent Emoji (MIT). The font is Jersey 10, by the Soft Type Project (OFL).
